package gcas.scenarios.pilots;

import static gcas.io.Suggestions.quote;

import gcas.autopilot.Autopilot;
import gcas.autopilot.PilotParameters;
import gcas.io.BadInputException;
import gcas.io.FileErrors;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** The code that a scenario may use, as far as its caller allows or supplies it. */
public record CodeLoader(Classes classes, PolicySource policies) {
  private static final Class<?>[] TAKES_PARAMETERS = {PilotParameters.class};

  /** Turns the name of a user's autopilot class into a factory. */
  @FunctionalInterface
  public interface Classes {
    /** Looks in the jar if there is one, and otherwise on the class path. */
    Function<PilotParameters, ? extends Autopilot> load(String className, Optional<Path> jar);
  }

  /** Touches neither the jar nor the class. */
  public static CodeLoader refusing() {
    return new CodeLoader(
        (className, jar) -> {
          throw new BadInputException(
              "the autopilot "
                  + quote(className)
                  + " is code that could do anything on this computer;"
                  + " if you trust it, add --allow-code");
        },
        PolicySource.NONE);
  }

  public static CodeLoader allowing() {
    return new CodeLoader(
        (className, jar) -> {
          Constructor<? extends Autopilot> constructor = constructor(className, jar);
          return parameters -> instantiate(constructor, parameters);
        },
        PolicySource.NONE);
  }

  private static Constructor<? extends Autopilot> constructor(
      String className, Optional<Path> jar) {
    String subject = "class " + quote(className);
    try {
      ClassLoader loader = jar.map(CodeLoader::open).orElse(Autopilot.class.getClassLoader());
      Class<?> found = Class.forName(className, false, loader);
      if (!Autopilot.class.isAssignableFrom(found)) {
        throw new BadInputException(subject + " does not implement " + Autopilot.class.getName());
      }
      boolean takesParameters =
          Arrays.stream(found.getConstructors())
              .anyMatch(each -> Arrays.equals(each.getParameterTypes(), TAKES_PARAMETERS));
      return found
          .asSubclass(Autopilot.class)
          .getConstructor(takesParameters ? TAKES_PARAMETERS : new Class<?>[0]);
    } catch (ClassNotFoundException e) {
      String where = jar.map(file -> "in " + file).orElse("on the class path");
      throw new BadInputException(
          subject + " is not " + where + "; give its full name and its jar", e);
    } catch (NoSuchMethodException e) {
      throw new BadInputException(
          subject + " needs a public constructor with no arguments, or with PilotParameters", e);
    } catch (LinkageError e) {
      throw new BadInputException(subject + " cannot be loaded: " + e, e);
    }
  }

  /** The loader is never closed, since an autopilot may load more classes in any flight. */
  private static ClassLoader open(Path jar) {
    try {
      URL[] urls = {jar.toRealPath().toUri().toURL()};
      return new URLClassLoader(urls, Autopilot.class.getClassLoader());
    } catch (IOException e) {
      throw FileErrors.cannotRead(jar, e);
    }
  }

  private static Autopilot instantiate(
      Constructor<? extends Autopilot> constructor, PilotParameters parameters) {
    try {
      return constructor.getParameterCount() == 0
          ? constructor.newInstance()
          : constructor.newInstance(parameters);
    } catch (ReflectiveOperationException | LinkageError e) {
      Throwable reason = Objects.requireNonNullElse(e.getCause(), e);
      if (reason instanceof BadInputException complaint) {
        throw complaint;
      }
      throw new BadInputException(
          "class " + quote(constructor.getName()) + " cannot be made: " + reason, e);
    }
  }
}
