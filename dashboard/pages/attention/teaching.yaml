class_number: 12
timing:
  - until: 3
    minutes: 9
  - until: 5
    minutes: 7
  - until: 7
    minutes: 6
  - until: 9
    minutes: 3
misconceptions:
  - belief: A chat model knows what is true.
    reply: It writes what is likely. GPT-2 names the wrong capital of Australia.
  - belief: People tell it which words to look at.
    reply: Training moves the queries and the keys, like any other weights.
say:
  - step: 2
    words: The query is what a word is looking for. Each key is what a word has to offer.
  - step: 4
    words: You aimed the arrow by hand. Now gradient descent aims it.
  - step: 6
    words: Sydney stands near the word Australia in more texts than Canberra does.
ask:
  - question: When would you check what a chat model tells you?
    answer: Whenever it matters. It sounds just as sure when it is wrong.
  - question: Which parts of a chat model have you now seen?
    answer: Weights, softmax, embeddings, attention, sampling and gradient descent.
afterwards: Set the week's worksheet as homework.
