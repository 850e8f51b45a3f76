class_number: 12
timing:
  - until: 2
    minutes: 5
  - until: 4
    minutes: 6
  - until: 7
    minutes: 6
  - until: 9
    minutes: 3
misconceptions:
  - belief: It looks the answer up.
    reply: It writes names that are not in its list, one letter at a time.
  - belief: A higher temperature makes it cleverer.
    reply: The weights stay the same. It only picks unlikely letters more often.
say:
  - step: 1
    words: 'You have just done what a language model does: you guessed what comes next.'
  - step: 3
    words: This is the network that sorted penguins. Now its classes are the letters.
  - step: 5
    words: It picks a letter, adds it to the name, and asks again.
ask:
  - question: Why not always pick the most likely letter?
    answer: Every name would then be the same.
  - question: What would it write if it had learned from another country's names?
    answer: Names that sound like those. It knows only its own list.
