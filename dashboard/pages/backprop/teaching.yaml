class_number: 5
timing:
  - until: 8
    minutes: 6
  - until: 21
    minutes: 7
  - until: 14
    minutes: 4
  - until: 18
    minutes: 3
misconceptions:
  - belief: Backpropagation changes the weights.
    reply: It only finds the gradients. The weights change when you press Step.
  - belief: A weight's gradient is found by multiplying by that weight.
    reply: Its local slope is the input that it multiplies.
say:
  - step: 7
    words: 'The red number says: if this grows a little, the loss changes this many times as much.'
  - step: 8
    words: If one gear turns 3 times as fast as another, and the next 4 times as fast again, that is 12 times.
  - step: 14
    words: One slope of 0 on the path makes the whole product 0.
ask:
  - question: An input is 0. Is its weight to blame for the mistake?
    answer: No. Changing that weight changes nothing, so its gradient is 0.
  - question: Why do we start at the loss?
    answer: Many weights share the end of the path, so we calculate that part once.
afterwards: Do [new problems](backprop?step=15) on paper, in pairs. Then set assignment 11, from the end of the plan.
