class_number: 8
timing:
  - until: 3
    minutes: 7
  - until: 4
    minutes: 4
  - until: 7
    minutes: 6
  - until: 9
    minutes: 3
misconceptions:
  - belief: 99% means that the answer is almost surely right.
    reply: It only compares the classes that the network knows. A duck can be 99% Gentoo.
  - belief: The units of the inputs do not matter.
    reply: Grams are such large numbers that they hide the millimetres, until we standardise.
say:
  - step: 2
    words: There is one plane for each species. At each place, the highest plane wins.
  - step: 3
    words: Softmax cares only about the gaps between the scores.
  - step: 6
    words: In the table, each row is the true species. Everything off the diagonal is a mistake.
ask:
  - question: How could a network say “none of these”?
    answer: It would need that as a class, with examples of it.
  - question: Which two species are mixed up most? Why?
    answer: Read it from the table. Their measurements overlap in the picture.
