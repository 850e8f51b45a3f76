class_number: 2
timing:
  - until: 3
    minutes: 7
  - until: 5
    minutes: 6
  - until: 7
    minutes: 4
  - until: 10
    minutes: 3
misconceptions:
  - belief: A matrix can bend the grid.
    reply: It can turn, stretch and flatten it. Straight lines stay straight.
  - belief: The hidden numbers must be measured.
    reply: Only colour and softness are measured. The network calculates the rest.
say:
  - step: 1
    words: These are the four weights that you already know. We have only put them in a table.
  - step: 4
    words: The two arrows are the columns of the matrix. They show where one step across and one step up go.
  - step: 7
    words: Multiplying did not separate the apples. The fold did.
ask:
  - question: Where does any matrix put the point (0, 0)?
    answer: At (0, 0). Only a bias can move it.
  - question: Can two different points go to the same place?
    answer: Yes. Our matrix puts the whole plane on one line.
