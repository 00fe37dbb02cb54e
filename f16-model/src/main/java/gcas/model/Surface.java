package gcas.model;

/** The control surfaces. */
public enum Surface {
  ELEVATOR,
  AILERON,
  RUDDER
}
