# yaml-language-server: $schema=./scenario.schema.json
# The F16 falsification problem of ARCH-COMP 2024, whose failures lie in a thin sliver.
model: aerobench
duration: 15 s
ground: ignore
initial: {vt: 540 ft/s, alpha: 2.1215 deg, alt: 2338 ft, pow: 9}
autopilot: {type: gcas, start: roll}
vary:
  initial.phi: {uniform: [36 deg, 51 deg]}
  initial.theta: {uniform: [-72 deg, -63 deg]}
  initial.psi: {uniform: [-67.5 deg, -22.5 deg]}
require:
  - always[0,15](alt > 0)
