<refentry xmlns="http://docbook.org/ns/docbook" version="5.0" xml:id="lmLength">
  <refnamediv><refname>lmLength</refname><refname>lmWidth</refname><refpurpose>measure the cloth</refpurpose></refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef>float <function>lmLength</function></funcdef><paramdef>lm_loom <parameter>loom</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef>float <function>lmWidth</function></funcdef><paramdef>lm_loom <parameter>loom</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1><title>Description</title>
    <para>Both are in centimetres, and count only what <link linkend="lmWeave">weaving</link> has finished.</para>
  </refsect1>
  <refsect1><title>See Also</title>
    <para><citerefentry><refentrytitle>lmWeave</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
