class_number: 6
timing:
  - until: 3
    minutes: 6
  - until: 5
    minutes: 6
  - until: 8
    minutes: 5
  - until: 10
    minutes: 3
misconceptions:
  - belief: More layers are always better.
    reply: Three Linear layers draw the same straight line as one neuron.
  - belief: Wide layers make up for a narrow one.
    reply: What a narrow layer has lost, no later layer can bring back.
say:
  - step: 1
    words: The dashed line is the best that one neuron can do. That is the score to beat.
  - step: 5
    words: Multiplying by 2 and then by 3 is only multiplying by 6. Linear layers join up in the same way.
  - step: 8
    words: A neuron that always gives 0 has a gradient of 0. So it cannot learn any more.
ask:
  - question: Two networks have the same number of parameters. Are they equally good?
    answer: No. It matters how the neurons are arranged.
  - question: Why is Linear a bad activation?
    answer: It has no bend, so the boundary stays straight.
