class_number: 10
timing:
  - until: 3
    minutes: 7
  - until: 5
    minutes: 5
  - until: 7
    minutes: 5
  - until: 9
    minutes: 3
misconceptions:
  - belief: Leave out the sensitive column, and it is fair.
    reply: Another column can stand for the group, so the network is almost as unfair.
  - belief: A high score is good for everyone.
    reply: A small group can do badly, and hardly change the total.
  - belief: This bias is the neuron's bias.
    reply: It is another meaning of the same word.
say:
  - step: 2
    words: The total has not told a lie. It has only hidden the small group.
  - step: 4
    words: The network takes the easiest way to fit its labels. It does not know which way we meant.
  - step: 6
    words: These people are invented. The labels copy unfair decisions, and the network copies the labels.
ask:
  - question: Who should decide which groups a network is tested on?
    answer: There is no single answer. Ask who is harmed when it is wrong.
  - question: Would more data of the same kind fix unfair labels?
    answer: No. It would learn the unfair rule more exactly.
afterwards: Ask which groups a network for your school would need to be tested on.
