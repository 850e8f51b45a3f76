class_number: 2
timing:
  - until: 5
    minutes: 5
  - until: 22
    minutes: 4
  - until: 11
    minutes: 3
  - until: 23
    minutes: 3
misconceptions:
  - belief: The last neuron draws a curve.
    reply: It always cuts straight. The cut looks curved only after the moves are undone.
  - belief: Enough layers can untangle anything.
    reply: Layers of two tanh neurons cannot get a disc out of its ring. A third neuron can.
say:
  - step: 4
    words: Watch the grid, and not the points. Is any line of it bent yet?
  - step: 6
    words: tanh pushes every number into the range from −1 to 1. That is what bends the grid.
  - step: 11
    words: We made one straight cut. Now we undo every move, and take the cut back with us.
ask:
  - question: Which of the three moves could you not do without?
    answer: The bend. The other two keep straight lines straight.
  - question: You fold a sheet of paper, and cut it once. What do you see when you open it?
    answer: Several cuts. The network uses the same idea.
afterwards: Show [the ring](bend?step=12) on the projector. Ask for a way out before you show the third dimension.
