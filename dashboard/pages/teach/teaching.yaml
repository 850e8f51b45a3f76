class_number: 11
timing:
  - until: 1
    minutes: 3
  - until: 3
    minutes: 10
  - until: 5
    minutes: 9
  - until: 8
    minutes: 8
misconceptions:
  - belief: It got my drawings right, so it works.
    reply: It has learned from those. Only new drawings are a test.
  - belief: It will say so if it does not know.
    reply: It always chooses one of the things that it was taught.
say:
  - step: 2
    words: Choose things that look different. Do not draw each one the same way every time.
  - step: 4
    words: Swap seats. Draw your partner's things in your own way.
  - step: 6
    words: Write for someone who wants to use your network. Tell them where it fails.
ask:
  - question: Why did it fail on your partner's drawings?
    answer: They differ from the training drawings in some way. Find which.
  - question: Is it honest to remove a test drawing that went wrong?
    answer: No. The score then says less about new drawings.
afterwards: Swap seats, and test each other's networks. In a live class, pool the drawings.
