class_number: 1
timing:
  - until: 2
    minutes: 5
  - until: 4
    minutes: 4
  - until: 6
    minutes: 3
  - until: 10
    minutes: 3
misconceptions:
  - belief: The height in 3D is a third measurement.
    reply: Each apple still has two measurements. Its height is the score that the neuron calculates.
  - belief: The bias is one more input.
    reply: It is the same number for every apple. It slides the line, and never turns it.
say:
  - step: 1
    words: 'A neuron does three things: multiply, multiply, add. Do one on paper with me.'
  - step: 3
    words: On the line, the score is exactly 0. On one side it is above 0, and on the other it is below.
  - step: 6
    words: The blue plane is all the scores. The line is where that plane cuts through the map.
ask:
  - question: Which weight would you set to 0 if softness did not matter?
    answer: The second, which multiplies softness. The line then goes straight up.
  - question: Two students have different lines, and both get every apple right. Who is correct?
    answer: Both. Four apples are too few to choose between the lines.
afterwards: Compare the lines that students found. Why do so many work?
