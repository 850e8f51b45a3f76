"""What has a network learned, and was it luck?

scores           How good is it?
overfitting      Has it learned the noise?
thresholds       Which mistake would you rather make?
diagnostics      What shape has it learned, and has anything gone wrong?
geometry         Where exactly is the boundary?
stages           What does each operation do to space?
loss_surface     What does training walk down?
chain_rule       Where does one gradient come from?
trials           Was it luck?
"""
