class_number: 6
timing:
  - until: 3
    minutes: 5
  - until: 5
    minutes: 4
  - until: 6
    minutes: 3
  - until: 10
    minutes: 3
misconceptions:
  - belief: Equal weights are a fair start.
    reply: Equal neurons get equal gradients, so they stay equal. The layer is then one neuron.
  - belief: One neuron knows the spiral.
    reply: No neuron in the first layer has more than one straight edge.
say:
  - step: 2
    words: Each square shows what one neuron answers at every place on the map.
  - step: 4
    words: This neuron's inputs are the eight pictures on its left. It adds them, each with a weight.
  - step: 6
    words: All eight pictures are the same. Change one number, train, and see what happens.
ask:
  - question: If you train again from other random weights, will the pictures be the same?
    answer: No. The spiral is much the same, and the neurons share the work in another way.
  - question: Could we explain a network with a million neurons in this way?
    answer: Only a few neurons at a time. It is an open problem.
afterwards: Begin the week's worksheet, and finish it at home.
