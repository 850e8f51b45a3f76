class_number: 8
timing:
  - until: 3
    minutes: 6
  - until: 4
    minutes: 4
  - until: 6
    minutes: 7
  - until: 8
    minutes: 3
misconceptions:
  - belief: The network sees shapes, as we do.
    reply: It learns just as well when the pixels are mixed, and fails when a digit moves.
  - belief: A high test score means that it reads anyone's writing.
    reply: The test digits are like the training digits. Your writing may not be.
say:
  - step: 1
    words: To the network, this is not a picture. It is a list of 64 numbers.
  - step: 4
    words: Write a digit that your partner can read, and the network cannot.
  - step: 12
    words: We cannot read these any more. Watch whether the network minds.
ask:
  - question: Whose handwriting would this network read worst?
    answer: That of people who write unlike those who gave the training digits.
  - question: What would a network need, to read a digit anywhere in the picture?
    answer: To use the same weights at every place. That is a filter.
afterwards: Find whose handwriting fools the network.
