# Dives of a heavy aircraft that has lost much of its elevator and its thrust. The pilot's doublet lets the monitor see it.
duration: 25 s
initial: {alpha: 2.1215 deg, pow: 40}
autopilot:
  type: script
  rows:
    - {at: 0 s, throttle: 0.4}
    - {at: 1.5 s, nz: 1 g, throttle: 0.4}
    - {at: 2.5 s, nz: 0 g, throttle: 0.4}
  under: auto-gcas
monitor: true
sensors: {noise: standard}
faults:
  - {type: elevator_loss, at: 1 s}
  - {type: thrust_loss, at: 1 s}
vary:
  aircraft.weight: {uniform: [20500 lb, 35000 lb]}
  faults.0.amount: {uniform: [0.5, 0.85]}
  faults.1.amount: {uniform: [0, 0.6]}
  initial.vt: {uniform: [450 ft/s, 750 ft/s]}
  initial.phi: {uniform: [-60 deg, 60 deg]}
  initial.theta: {uniform: [-55 deg, -25 deg]}
  initial.alt: {uniform: [7000 ft, 8000 ft]}
require:
  - always(agl > 0)
