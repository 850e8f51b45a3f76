"""What is there to learn, and how is it prepared?

datasets         What is there to learn?
shapes           Where exactly does each point fall?
tables           What if somebody measured the points?
splitting        Where do a table's test points come from?
scaling          What if the measurements come in any units?
features         What does the network get to see?
handwriting      How does a drawing become 64 numbers?
"""
