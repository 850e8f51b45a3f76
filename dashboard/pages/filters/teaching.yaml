class_number: 10
timing:
  - until: 3
    minutes: 7
  - until: 5
    minutes: 6
  - until: 7
    minutes: 4
  - until: 9
    minutes: 3
misconceptions:
  - belief: Someone designs the filters.
    reply: They start at random, and training finds their weights.
  - belief: A larger picture needs a larger filter.
    reply: The same nine weights are used at every place.
say:
  - step: 1
    words: This is one neuron with nine inputs. The only new idea is that it moves.
  - step: 4
    words: You chose the weights by hand. Now training does that, for 16 filters at once.
  - step: 5
    words: Pooling keeps the largest answer from each map. It knows what was found, and not where.
ask:
  - question: What does a filter for vertical edges give on a plain white wall?
    answer: About 0. Its positive and negative weights cancel.
  - question: When would it be bad to forget where a shape is?
    answer: Whenever the place is the answer, such as where a ball has landed.
