# For a search: a violent pilot over a ridge, in wind and turbulence, with noisy sensors. Every flight starts with an
# escape open, so any loss is one that an earlier escape would have avoided.
duration: 16 s
terrain: {type: ridge, height: 6000 ft, width: 20000 ft, distance: 14000 ft}
initial: {alpha: 2 deg, pow: 50}
autopilot:
  type: script
  rows: [{at: 0 s}, {at: 2 s}, {at: 4 s}, {at: 7 s}]
  under: auto-gcas
turbulence: moderate
sensors: {noise: {alt: 25 ft, pn: 20 ft, pe: 20 ft}}
vary:
  terrain.height: {uniform: [2000 ft, 13000 ft]}
  initial.vt: {uniform: [400 ft/s, 900 ft/s]}
  initial.alt: {uniform: [1200 ft, 3000 ft]}
  initial.phi: {uniform: [-180 deg, 180 deg]}
  initial.psi: {uniform: [-60 deg, 60 deg]}
  autopilot.rows.0.nz: {uniform: [-2 g, 6 g]}
  autopilot.rows.1.nz: {uniform: [-2 g, 7 g]}
  autopilot.rows.2.nz: {uniform: [-2 g, 7 g]}
  autopilot.rows.3.nz: {uniform: [-2 g, 4 g]}
  autopilot.rows.1.ps: {uniform: [-150 deg/s, 150 deg/s]}
  autopilot.rows.2.ps: {uniform: [-60 deg/s, 60 deg/s]}
  autopilot.rows.0.throttle: {uniform: [0, 0.85]}
  autopilot.rows.3.throttle: {uniform: [0, 0.85]}
  wind.north: {uniform: [-60 ft/s, 60 ft/s]}
  wind.east: {uniform: [-60 ft/s, 60 ft/s]}
require:
  - always(agl > 0)
