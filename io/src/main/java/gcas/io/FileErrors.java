package gcas.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Puts the operating system's refusals in plain words. */
public final class FileErrors {
  private FileErrors() {}

  public static BadInputException cannotRead(Object file, IOException cause) {
    return new BadInputException(file + ": cannot be read: " + reason(cause), cause);
  }

  public static BadInputException cannotWrite(Object file, IOException cause) {
    return new BadInputException(file + ": cannot be written: " + reason(cause), cause);
  }

  private static String reason(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return "no such file";
    }
    if (cause instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (cause instanceof FileAlreadyExistsException inTheWay) {
      return inTheWay.getFile() + " is in the way";
    }
    if (cause instanceof FileSystemException refusal && refusal.getReason() != null) {
      return refusal.getReason();
    }
    return String.valueOf(cause.getMessage());
  }
}
