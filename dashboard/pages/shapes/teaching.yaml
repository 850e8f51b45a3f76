class_number: 4
timing:
  - until: 3
    minutes: 6
  - until: 4
    minutes: 7
  - until: 6
    minutes: 4
  - until: 9
    minutes: 3
misconceptions:
  - belief: With enough time, any network learns any shape.
    reply: With no hidden layer, the boundary stays straight however long it trains.
  - belief: Training accuracy says how good the network is.
    reply: Only points that it has not learned from can say that.
say:
  - step: 2
    words: Nobody tells it that there is a circle. It only takes steps that lower the loss.
  - step: 3
    words: Each small square is one neuron, with one straight edge. Count the sides of the boundary.
  - step: 8
    words: The test points are like exam questions that the network has never seen.
ask:
  - question: What is the fewest straight edges that can close around the disc?
    answer: Three.
  - question: The loss curve jumps up and down. What do you change first?
    answer: Lower the learning rate.
