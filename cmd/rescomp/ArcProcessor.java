package arcbake;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import sgdk.rescomp.Compiler;
import sgdk.rescomp.Processor;
import sgdk.rescomp.Resource;
import sgdk.rescomp.resource.Bin;

/**
 * An extension for SGDK's resource compiler. For the line {@code ARC shots "shots.csv" --strict},
 * it runs {@code arcbake shots.csv --strict} in the folder of the .res file, and adds the header
 * that arcbake writes to that file's header.
 */
public final class ArcProcessor implements Processor
{
    @Override public String getId()
    {
        return "ARC";
    }

    /** Returns null on failure, so that rescomp names the line and prints no stack trace. */
    @Override public Resource execute(String[] fields) throws IOException, InterruptedException
    {
        if (fields.length < 3 || !fields[1].matches("\\w+"))
            return fail("an ARC line needs a name and then a file: ARC shots \"shots.csv\"");
        if (Arrays.asList(fields).contains("--watch"))
            return fail("--watch would never let the build end: take it off the ARC line");
        Path header = Files.createTempFile("arcbake", ".h");
        Path depfile = Files.createTempFile("arcbake", ".d");
        try {
            return bake(fields, header, depfile);
        } finally {
            Files.delete(header);
            Files.delete(depfile);
        }
    }

    private static Resource bake(String[] fields, Path header, Path depfile)
        throws IOException, InterruptedException
    {
        List<String> command = new ArrayList<>(Arrays.asList(
            "arcbake", "--quiet", "-o", header.toString(), "--depfile", depfile.toString()));
        command.addAll(Arrays.asList(fields).subList(2, fields.length));
        Process arcbake;
        try {
            arcbake = new ProcessBuilder(command)
                          .directory(new File(Compiler.resDir).getAbsoluteFile())
                          .redirectOutput(ProcessBuilder.Redirect.INHERIT)
                          .redirectError(ProcessBuilder.Redirect.INHERIT)
                          .start();
        } catch (IOException error) {
            return fail("an ARC line needs arcbake in a folder on the PATH: " + error.getMessage());
        }
        arcbake.getOutputStream().close();
        if (arcbake.waitFor() != 0)
            return null;
        if (Files.size(header) == 0)
            return fail("arcbake baked nothing: take an option such as --help off the ARC line");
        // After the rule, each input has a line to itself, which ends with a colon.
        String[] lines = new String(Files.readAllBytes(depfile), UTF_8).split("\n");
        for (String line : Arrays.copyOfRange(lines, 1, lines.length))
            addInput(line.substring(0, line.length() - 1));
        return new Tables(fields[1], new String(Files.readAllBytes(header), UTF_8));
    }

    /**
     * Takes a path as a make rule spells it. rescomp writes it into a rule of its own, and escapes
     * only spaces, so a wildcard stands in for any other character that make could misread.
     */
    private static void addInput(String escaped)
    {
        String path = escaped.replace("\\ ", " ");
        if (!new File(path).isAbsolute())
            path = Compiler.resDir + path;
        Compiler.addResourceFile(path.replaceAll("(\\\\.|[^\\w ./:-])+", "*"));
    }

    private static Resource fail(String message)
    {
        System.err.println("Error: " + message);
        return null;
    }

    /** Text for the header. rescomp itself stores nothing, so it counts no bytes. */
    private static final class Tables extends Resource
    {
        private final String text;

        Tables(String id, String text)
        {
            super(id);
            this.text = text;
        }

        @Override
        public void out(ByteArrayOutputStream binary, StringBuilder assembly, StringBuilder header)
        {
            header.append(text);
        }

        @Override public List<Bin> getInternalBinResources()
        {
            return new ArrayList<>();
        }

        @Override public int internalHashCode()
        {
            return text.hashCode();
        }

        @Override public boolean internalEquals(Object other)
        {
            return this == other;
        }

        @Override public int shallowSize()
        {
            return 0;
        }

        @Override public int totalSize()
        {
            return 0;
        }
    }
}
