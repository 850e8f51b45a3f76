class_number: 7
timing:
  - until: 3
    minutes: 7
  - until: 5
    minutes: 4
  - until: 7
    minutes: 6
  - until: 11
    minutes: 3
misconceptions:
  - belief: The lowest training loss is the best network.
    reply: The largest network has the lowest training loss, and does worse on new dots.
  - belief: A test score is fair if the network never trained on those points.
    reply: If you chose the settings by that score, you have used those points too.
say:
  - step: 1
    words: Each dot is a true curve plus a mistake in measuring. Which part do we want to learn?
  - step: 2
    words: A student who learns last year's answers by heart fails this year's exam.
  - step: 7
    words: Make all your choices first. You open the test once, and report what it says.
ask:
  - question: What would you do if you could not change the network?
    answer: Collect more examples, or stop training earlier.
  - question: Why do we need three sets of points?
    answer: One trains, one chooses the settings, and one gives the honest score.
afterwards: Go on to [recall and precision](overfit?step=8). Or try a cure in [Compare](compare), and ask [Trials](trials)
  whether it was luck.
