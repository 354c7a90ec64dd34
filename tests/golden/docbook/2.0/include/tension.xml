<warning xmlns="http://docbook.org/ns/docbook"><para>A slack warp spoils the row.</para></warning>
