class_number: 1
timing:
  - until: 6
    minutes: 4
  - until: 4
    minutes: 3
  - until: 8
    minutes: 3
misconceptions:
  - belief: A programmer writes the rule.
    reply: Nobody types the line in step 2. The computer finds it from the labels.
  - belief: The computer knows what ripe means.
    reply: With the labels swapped, it learns the opposite rule just as well.
say:
  - step: 1
    words: Each dot is one apple that somebody has tasted. Find a line with all the ripe ones on one side.
  - step: 2
    words: You moved the line by hand. Now the computer makes small moves, and keeps doing that.
  - step: 4
    words: This is the same idea, with many lines at once. We will build it piece by piece.
ask:
  - question: Where do the labels come from?
    answer: From people. So the rule can only be as good as their labels.
  - question: Which other jobs have examples with right answers?
    answer: Junk mail, speech to text, and naming plants in photos are three.
