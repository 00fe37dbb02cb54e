package gcas.tables;

import java.util.Locale;

/** The aerodynamic terms that the data files hold, under their names in those files. */
public enum AeroTerm {
  CX,
  CY,
  CZ,
  CL,
  CM,
  CN,
  CL_AILERON,
  CL_RUDDER,
  CN_AILERON,
  CN_RUDDER,
  CXQ,
  CYR,
  CYP,
  CZQ,
  CLR,
  CLP,
  CMQ,
  CNR,
  CNP;

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
