"""What is there to learn, and how is it prepared?

datasets         What is there to learn?
shapes           Where exactly does each point fall?
splitting        What if the points are your own?
features         What does the network get to see?
"""
