class_number: 4
timing:
  - until: 2
    minutes: 7
  - until: 16
    minutes: 7
  - until: 4
    minutes: 3
  - until: 17
    minutes: 3
misconceptions:
  - belief: The U is a picture of the data.
    reply: It has one point for each possible weight. Its height is that weight's loss.
  - belief: A larger rate is always faster.
    reply: At a rate of 1, each step jumps over the bottom and lands higher.
  - belief: 'A positive gradient means: make the weight larger.'
    reply: The gradient points uphill, so we subtract it.
say:
  - step: 1
    words: The pink squares are the mistakes. We want one number that says how large they are.
  - step: 2
    words: The computer cannot see the whole curve. It knows only the slope where the ball is.
  - step: 3
    words: New weight equals old weight, minus the rate times the gradient. Do one on paper.
ask:
  - question: Why do the steps get shorter when the rate stays the same?
    answer: The slope gets smaller near the bottom.
  - question: Why do we square the errors?
    answer: So that errors above and below the line cannot cancel each other.
afterwards: Collect everyone's [largest rate that still works](descent?step=6).
