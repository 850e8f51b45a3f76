class_number: 1
timing:
  - until: 3
    minutes: 6
  - until: 5
    minutes: 6
  - until: 7
    minutes: 5
  - until: 11
    minutes: 3
misconceptions:
  - belief: Bigger weights will fix it.
    reply: Ten times the weights and the bias gives the same line.
  - belief: The fold is the boundary.
    reply: At the fold, the slope of the score changes. The prediction changes where the score is 0.
  - belief: More neurons are enough.
    reply: Switch ReLU off in step 7. The same neurons then make one flat plane.
say:
  - step: 1
    words: Try for one minute. If you cannot get all four, tell your partner why.
  - step: 4
    words: ReLU changes every negative number to 0. That is all that it does.
  - step: 7
    words: Each hidden neuron makes one half of the V. The last neuron adds the two halves.
ask:
  - question: What is the most that one line can get right?
    answer: Three of the four.
  - question: What else is true when one thing or the other is, but not both?
    answer: A lamp with a switch at each end of the stairs is one example.
