# Each term, and what it means to someone who has school algebra.
accuracy: The share of points that a network gets right.
activation: The fixed rule, such as ReLU or tanh, that a hidden neuron applies to its sum. It is the only part of a network that can bend a straight line.
Adam: An optimizer that moves each weight by about the same amount at each step, however steep or gentle its slope has been.
backpropagation: The way that all the gradients are found at once, by going back from the loss and multiplying local slopes. It changes no weight.
batch: The points that one step of training looks at. A small batch gives a rough gradient for little work.
bias: A number that a neuron adds to its sum, whatever the inputs are. It slides a line without turning it.
boundary: The line or curve where the prediction changes from one class to another.
chain rule: If one thing moves a second, which moves a third, then their slopes multiply.
class: One of the groups that examples are sorted into, such as ripe and unripe.
confusion table: A table that counts, for each true class, how often the network gave each answer. It keeps the kinds of mistake apart.
contour: A line on a map that joins places of equal height. Here the height is the loss.
cross-entropy: The usual loss for classes. It is minus the logarithm of the probability given to the right class, so a confident mistake costs most.
determinant: How many times larger a matrix makes every area. It is 0 if the plane is flattened, and negative if it is flipped over.
dimension: One direction in which a point is free to move. A line has one, a flat page two, and a room three.
diverge: To go further past the bottom at every step, so that the loss grows without end.
dropout: A way to reduce overfitting. At each step of training, a random share of the hidden neurons is switched off.
early stopping: A way to reduce overfitting. Keep the weights from the epoch at which the validation loss was lowest.
epoch: One pass of training through all the training points.
error: A prediction minus the right answer. It is positive when the prediction is too high.
feature: A number that describes an example and is given to a neuron. It may be measured, or worked out from other inputs.
forward pass: Working out a network's answer, from the inputs through each layer in turn.
gradient: The slope of the loss along each weight. It says how fast the loss rises if that weight grows a little.
gradient descent: Learning by small steps that lower the loss. Each step changes every weight by minus the learning rate times its gradient.
hidden layer: A row of neurons between the inputs and the output. Its answers are the next layer's inputs.
hyperparameter: A setting that a person chooses and training does not change, such as the number of neurons or the learning rate.
input: One of the numbers that a network is given, such as a measurement of an apple.
L2 penalty: A way to reduce overfitting. A cost for the squares of the weights is added to the loss, which keeps them small and the boundary smooth.
label: The right answer for an example, such as ripe or unripe.
layer: A row of neurons that all take the same inputs.
learning rate: The number that sets how long each step of training is. If it is too small, learning is slow. If it is too large, the loss grows.
local minimum: The bottom of one valley of the loss. Every small step from it goes up, though another valley may be deeper.
local slope: How fast one operation's result changes with one of its own inputs, with nothing else considered.
logarithm: A curve that turns multiplying into adding, written log. The one used here is 0 at 1, and falls by 0.69 each time that its input is halved.
loss: One number that says how wrong a network is on its examples. Training tries to make it small.
machine learning: Having a computer find a rule from examples, so that nobody has to write the rule out.
matrix: A table of numbers. A layer's weights make one, with a row for each neuron and a column for each input.
model: A rule with numbers that can be adjusted to fit examples. A neuron is one, and so is a network.
momentum: An optimizer that keeps nine tenths of its last step, and adds the new one to that.
neural network: Neurons joined up, so that the answers of some are the inputs of others.
neuron: The smallest part of a network, also called a unit. It multiplies each input by a weight, adds them up, and adds a bias.
noise: The chance part of a measurement. It would be different if you measured again, so it is not worth learning.
optimizer: The rule that turns gradients into a step. Gradient descent, momentum and Adam are three.
overfitting: Learning the noise in the training points along with the rule. The network then does far better on them than on new points.
parameter: Any number that training can change, which is to say a weight or a bias.
precision: Of the points that were flagged as class 1, the share that really are.
prediction: The answer that a neuron or network gives for an example. It is right if it matches the label.
probability: How likely something is, from 0 for never to 1 for certain. One half, or 50%, means that yes and no are equally likely.
rank: How many dimensions are left after multiplying by a matrix. It is 2 for a plane, 1 for a line and 0 for a point.
recall: Of the points that really are class 1, the share that were flagged.
ReLU: An activation that keeps a positive number as it is, and turns a negative one into 0.
score: The last neuron's sum. Above 0 predicts class 1, and anything else class 0. With more than two classes, each has a score, and the highest wins.
seed: A number that fixes the random choices, so that the same seed always gives the same run.
sigmoid: An S-shaped curve that turns any score into a number between 0 and 1. A score of 0 gives one half.
standardise: To rescale an input so that its mean is 0 and its typical distance from 0 is 1.
tanh: An S-shaped activation that changes any number into one between −1 and 1.
test point: An example that is kept from the network and from your choices, and used only to give the final result.
threshold: The probability above which a point is flagged as class 1. It is one half unless you choose another.
training point: An example that a network learns from, given with its right answer.
underfitting: Being too simple, or too little trained, to follow the rule. The network then does badly even on its training points.
validation: Judging a network on points that it never learns from, so as to choose its settings. The test points are kept for the end.
vanishing gradient: A gradient that has shrunk to almost nothing on its way back through many layers, so that the early layers hardly learn.
vector: A list of numbers, such as an apple's two measurements. It can be drawn as a point, or as an arrow to that point.
weight: A number that a neuron multiplies one input by. It says how much that input counts, and in which direction.
convolution: Sliding one small set of weights across a whole picture, so that a pattern can be found wherever it is.
curvature: How far a network's score is from a flat plane. It is 0 if the network has no bend.
dead neuron: A neuron whose activation is flat for every training point. It gets no gradient, so it cannot learn.
logistic regression: A single neuron followed by a sigmoid. Its boundary is always a straight line.
median: The middle result, when they are all put in order. Half did better, and half worse.
multilayer perceptron: A network of layers in which every neuron feeds every neuron of the next. It is the kind in this course.
pixel: One small square of a picture, held as a number for how dark it is.
softmax: The rule that turns several scores into probabilities. It raises e to each score, and divides by their total.
training: Changing a network's weights, step by step, so that its answers fit the examples better.
variance: How spread out some numbers are. It is the mean of their squared distances from their mean.
attention: A way for a network to choose which earlier words to use. It gives each a share, and the shares add up to 1.
dot product: Multiply the first numbers of two vectors, then their second numbers, and so on, and add the results. It is large when they point the same way.
embedding: A list of numbers that stands for one letter or word. It is a place in space, and training moves it.
feature map: The picture that is made by a filter's sums, with one sum for each place.
filter: A neuron that sees one small square of a picture, and is moved to every place with the same weights.
key: The vector by which a word or a fact can be found. Attention compares each key with the query.
language model: A network that gives a probability to each token that could come next in a text.
max pooling: Keeping only the largest number in a feature map, or in one part of it.
model card: A short report on a model. It says what the model is for, what data it learned from, how well it scores and where it fails.
proxy: A column that tells almost the same thing as another column. A model can use it in place of that one.
query: The vector that says what attention is looking for.
sampling: Choosing at random, so that a likelier choice is made more often.
shortcut: An easy sign that fits the training labels by accident, and does not hold in real use.
temperature: A number that the scores are divided by before sampling. A low one makes the likeliest choice win more often.
token: One piece of a text, such as a letter, a word or a part of a word.
unfair bias: A model's habit of treating one group worse than another. It has nothing to do with a neuron's bias, b.
