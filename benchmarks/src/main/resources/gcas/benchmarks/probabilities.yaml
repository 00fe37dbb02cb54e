# Scenarios whose probability of failure is known. Each begins with that probability and where it comes from.
# A formula with no `always` tests the first row, which makes its probability exact. Q is the tail of the standard
# normal, and B(c, h) is its share within h of c. "Linear" is for gusts so weak that the flight responds linearly:
# the response to each tick's draw was flown, and the union of the ticks' half-spaces measured to 1% by the
# sampler of Owen, Maximov and Chertkov (2019).
---
# 5.411e-06, Q(4.75) or B(2, 0.15)^3
name: two regions
duration: 0.1 s
initial: {pow: 9}
vary:
  initial.pn: {normal: [0 ft, 100 ft]}
  initial.pe: {normal: [0 ft, 100 ft]}
  initial.alt: {normal: [9000 ft, 100 ft]}
  initial.vt: {normal: [600 ft/s, 10 ft/s]}
  initial.alpha: {normal: [3 deg, 1 deg]}
  initial.beta: {normal: [0 deg, 1 deg]}
  initial.phi: {normal: [0 deg, 10 deg]}
  initial.theta: {normal: [0 deg, 5 deg]}
  initial.psi: {normal: [0 deg, 10 deg]}
  initial.p: {normal: [0 rad/s, 0.1 rad/s]}
  initial.q: {normal: [0 rad/s, 0.01 rad/s]}
  initial.r: {normal: [0 rad/s, 0.01 rad/s]}
require:
  - beta < 4.75 deg
  - not (abs(pn - 200) < 15 and abs(pe - 200) < 15 and abs(alt - 8800) < 15)
---
# 1.818e-09, Q(5.9)
name: plane
duration: 0.1 s
initial: {pow: 9}
vary:
  initial.pn: {normal: [0 ft, 100 ft]}
  initial.pe: {normal: [0 ft, 100 ft]}
  initial.alt: {normal: [9000 ft, 100 ft]}
  initial.vt: {normal: [600 ft/s, 10 ft/s]}
  initial.alpha: {normal: [3 deg, 1 deg]}
  initial.beta: {normal: [0 deg, 1 deg]}
  initial.phi: {normal: [0 deg, 10 deg]}
  initial.theta: {normal: [0 deg, 5 deg]}
  initial.psi: {normal: [0 deg, 10 deg]}
  initial.p: {normal: [0 rad/s, 0.1 rad/s]}
  initial.q: {normal: [0 rad/s, 0.01 rad/s]}
  initial.r: {normal: [0 rad/s, 0.01 rad/s]}
  aircraft.scale_cx: {uniform: [0.9, 1.1]}
  aircraft.scale_cy: {uniform: [0.9, 1.1]}
  aircraft.scale_cz: {uniform: [0.9, 1.1]}
  aircraft.scale_cl: {uniform: [0.9, 1.1]}
  aircraft.scale_cm: {uniform: [0.9, 1.1]}
  aircraft.scale_cn: {uniform: [0.9, 1.1]}
  aircraft.xcg: {uniform: [0.33, 0.37]}
  autopilot.pull_nz: {list: [4 g, 5 g]}
require:
  - (pn + pe + alt - 9000) / 100 + (vt - 600) / 10 + 10 * p + 100 * (q + r) < 5.9 * sqrt(7)
---
# 1.709e-07, Q(5.2) or Q(5.4) or 2 Q(5.5)
name: parts of an and
duration: 0.1 s
initial: {pow: 9}
vary:
  initial.alt: {normal: [9000 ft, 100 ft]}
  initial.vt: {normal: [600 ft/s, 10 ft/s]}
  initial.beta: {normal: [0 deg, 1 deg]}
  initial.pn: {normal: [0 ft, 100 ft]}
require:
  - alt > 8480 ft and vt < 654 ft/s and abs(beta) < 5.5 deg
---
# 3.44e-06, any of six times 2 Q(5)
name: twelve regions
duration: 0.1 s
initial: {vt: 600 ft/s, pow: 9}
vary:
  initial.pn: {normal: [0 ft, 100 ft]}
  initial.pe: {normal: [0 ft, 100 ft]}
  initial.alt: {normal: [9000 ft, 100 ft]}
  initial.p: {normal: [0 rad/s, 0.1 rad/s]}
  initial.q: {normal: [0 rad/s, 0.01 rad/s]}
  initial.r: {normal: [0 rad/s, 0.01 rad/s]}
require:
  - max(max(max(abs(pn), abs(pe)), abs(alt - 9000)), max(1000 * abs(p), 10000 * max(abs(q), abs(r)))) < 500
---
# 1.133e-07, B(1, 0.01)^3
name: pocket
duration: 0.1 s
initial: {pow: 9}
vary:
  initial.pn: {normal: [0 ft, 100 ft]}
  initial.pe: {normal: [0 ft, 100 ft]}
  initial.alt: {normal: [9000 ft, 100 ft]}
  initial.vt: {normal: [600 ft/s, 10 ft/s]}
  initial.psi: {normal: [0 deg, 10 deg]}
require:
  - not (abs(pn - 100) < 1 and abs(pe - 100) < 1 and abs(vt - 610) < 0.1)
---
# 0.001001, Q(3.09)
name: common
duration: 0.1 s
initial: {vt: 600 ft/s, alt: 9000 ft, pow: 9}
vary:
  initial.pn: {normal: [0 ft, 100 ft]}
  initial.pe: {normal: [0 ft, 100 ft]}
require:
  - pn + pe < 309 * sqrt(2)
---
# 5.245e-06, linear
name: gust
duration: 2 s
initial: {trim: level, vt: 600 ft/s, alt: 7500 ft}
autopilot: {type: altitude-hold, alt: 7500 ft}
turbulence: {type: light, scale: 0.01}
require:
  - always(wind_up < 0.33 ft/s)
---
# 0.0003309, linear
name: load in gusts
duration: 6 s
initial: {trim: level, vt: 600 ft/s, alt: 7500 ft}
autopilot: {type: altitude-hold, alt: 7500 ft}
turbulence: {type: light, scale: 0.01}
require:
  - always(nz < 0.012)
