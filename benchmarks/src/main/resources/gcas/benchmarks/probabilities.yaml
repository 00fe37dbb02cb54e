# Scenarios whose probability of failure is known. Each begins with that probability and where it comes from.
# A formula with no `always` tests the first row, which makes its probability exact. Q is the tail of the standard
# normal, and B(c, h) is its share within h of c. "Linear" is for gusts so weak that the flight responds linearly:
# the response to each tick's draw was flown, and the union of the ticks' half-spaces measured to 1% by the
# sampler of Owen, Maximov and Chertkov (2019).
# The problems from "pocket in mixed units" on were written after the method was settled.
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
---
# 2.709e-06, B(2, 0.02) B(1.5, 0.05) B(0, 0.1) or Q(4.9)
name: pocket in mixed units
duration: 0.1 s
initial: {pow: 9}
vary:
  initial.alt: {normal: [9000 ft, 100 ft]}
  initial.beta: {normal: [0 deg, 1 deg]}
  initial.q: {normal: [0 rad/s, 0.01 rad/s]}
  initial.vt: {normal: [600 ft/s, 10 ft/s]}
  initial.pn: {normal: [0 ft, 100 ft]}
  initial.pe: {normal: [0 ft, 100 ft]}
  initial.psi: {normal: [0 deg, 10 deg]}
  initial.theta: {normal: [0 deg, 5 deg]}
require:
  - abs(alt - 8800) > 2 or abs(beta - 1.5 deg) > 0.05 deg or abs(q) > 0.001 rad/s
  - theta < 24.5 deg
---
# 1.012e-06, 0.3^6 / 6!
name: corner of a box
duration: 0.1 s
initial: {pow: 9}
vary:
  initial.pn: {uniform: [0 ft, 1000 ft]}
  initial.pe: {uniform: [0 ft, 50 ft]}
  initial.vt: {uniform: [500 ft/s, 700 ft/s]}
  initial.p: {uniform: [0 rad/s, 1 rad/s]}
  initial.q: {uniform: [0 rad/s, 0.1 rad/s]}
  initial.alt: {uniform: [8000 ft, 10000 ft]}
require:
  - pn / 1000 + pe / 50 + (vt - 500) / 200 + p + 10 * q + (alt - 8000) / 2000 > 0.3
---
# 2.817e-08, exp(-5.5^2 / 2) - exp(-5.52^2 / 2)
name: thin ring
duration: 0.1 s
initial: {vt: 600 ft/s, alt: 9000 ft, pow: 9}
vary:
  initial.pn: {normal: [0 ft, 100 ft]}
  initial.pe: {normal: [0 ft, 100 ft]}
require:
  - abs(sqrt(pn * pn + pe * pe) - 551) > 1
---
# 8.764e-06, the mean of Q(6 - x^2 / 4) over a normal x, by quadrature
name: parabola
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
require:
  - pe < 600 - pn * pn / 400
---
# 7.823e-09, Q(3) Q(4.2) / 3 or Q(5.9)
name: premise and lists
duration: 0.1 s
initial: {pow: 9}
vary:
  initial.vt: {normal: [600 ft/s, 10 ft/s]}
  initial.alt: {normal: [9000 ft, 100 ft]}
  initial.theta: {normal: [0 deg, 5 deg]}
  initial.pn: {normal: [0 ft, 100 ft]}
  initial.pe: {list: [0 ft, 100 ft, 200 ft]}
require:
  - always[0,0]((theta < -15 deg and pe > 150) -> (alt > 8580 ft))
  - 0.001 * vt < 0.659
---
# 4.575e-06, B(0.5, 0.01) B(1, 0.02) B(0, 0.05) + B(2, 0.1) B(2.5, 0.1) B(1, 0.1)
name: two unequal pockets
duration: 0.1 s
initial: {alt: 9000 ft, pow: 9}
vary:
  initial.pn: {normal: [0 ft, 100 ft]}
  initial.pe: {normal: [0 ft, 100 ft]}
  initial.vt: {normal: [600 ft/s, 10 ft/s]}
  initial.phi: {normal: [0 deg, 10 deg]}
  initial.r: {normal: [0 rad/s, 0.01 rad/s]}
require:
  - not ((abs(pn - 50) < 1 and abs(pe - 100) < 2 and abs(vt - 600) < 0.5) or (abs(pn + 200) < 10 and abs(pe + 250) < 10 and abs(vt - 590) < 1))
---
# 7.151e-09, linear
name: rare gust
duration: 2 s
initial: {trim: level, vt: 600 ft/s, alt: 7500 ft}
autopilot: {type: altitude-hold, alt: 7500 ft}
turbulence: {type: light, scale: 0.01}
require:
  - always(wind_up < 0.41 ft/s)
---
# 1.08e-06, Q(5) or Q(4.8); the first gust has a deviation of 6.7 ft/s
name: gust beside a setting
duration: 0.1 s
initial: {vt: 600 ft/s, alt: 7500 ft, pow: 9}
turbulence: light
vary:
  initial.pn: {normal: [0 ft, 100 ft]}
  initial.pe: {normal: [0 ft, 100 ft]}
  initial.psi: {normal: [0 deg, 10 deg]}
require:
  - wind_up < 33.5 ft/s
  - pn < 480 ft
---
# 9.964e-08, Q(5.2)
name: gust and setting together
duration: 0.1 s
initial: {vt: 600 ft/s, alt: 7500 ft, pow: 9}
turbulence: light
vary:
  initial.pn: {normal: [0 ft, 100 ft]}
  initial.pe: {normal: [0 ft, 100 ft]}
require:
  - wind_up / 6.7 + 2 * pn / 100 < 5.2 * sqrt(5)
