# The worst bank lies well inside its range, so no corner fails, and the heading does not matter.
duration: 10 s
ground: ignore
initial: {vt: 650 ft/s, alpha: 2.1215 deg, alt: 2930 ft, pow: 9}
autopilot: {type: gcas, start: roll}
vary:
  initial.phi: {uniform: [20 deg, 270 deg]}
  initial.theta: {uniform: [-60 deg, 0 deg]}
  initial.p: {uniform: [-60 deg/s, 60 deg/s]}
  initial.psi: {uniform: [-180 deg, 180 deg]}
require:
  - always(alt > 0)
