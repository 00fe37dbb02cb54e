# Dives for a policy to recover from: the task of the Gymnasium environment.
model: stevens
duration: 15 s
initial: {alpha: 2.1215 deg, pow: 9}
autopilot: {type: gcas, start: roll}
vary:
  initial.vt: {uniform: [450 ft/s, 700 ft/s]}
  initial.phi: {uniform: [-180 deg, 180 deg]}
  initial.theta: {uniform: [-60 deg, -10 deg]}
  initial.alt: {uniform: [2500 ft, 6000 ft]}
require:
  - always(agl > 0)
