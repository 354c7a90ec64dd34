<refentry xmlns="http://docbook.org/ns/docbook" xmlns:xi="http://www.w3.org/2001/XInclude" version="5.0" xml:id="lmWeave">
  <refnamediv><refname>lmWeave</refname><refpurpose>weave rows of cloth</refpurpose></refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef>int <function>lmWeave</function></funcdef>
        <paramdef>lm_loom <parameter>loom</parameter></paramdef>
        <paramdef>size_t <parameter>rows</parameter></paramdef>
        <paramdef>lm_pattern <parameter>pattern</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry><term><parameter>loom</parameter></term><listitem><para>A threaded loom.</para></listitem></varlistentry>
      <varlistentry><term><parameter>rows</parameter></term><listitem><para>How many rows to add.</para></listitem></varlistentry>
      <varlistentry>
        <term><parameter>pattern</parameter></term>
        <listitem>
          <table><title>Patterns</title>
            <tgroup cols="2">
              <thead><row><entry>Pattern</entry><entry>Meaning</entry></row></thead>
              <tbody>
                <row><entry><constant>LM_PLAIN</constant></entry><entry>Over one, under one.</entry></row>
                <row>
                  <entry><constant>LM_TWILL</constant></entry>
                  <entry>Over two, under two.<footnote><para>It needs four shafts.</para></footnote></entry>
                </row>
              </tbody>
            </tgroup>
          </table>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description"><title>Description</title>
    <para>The cloth grows by
      <inlineequation><math xmlns="http://www.w3.org/1998/Math/MathML"><mfrac><mi>rows</mi><mn>8</mn></mfrac></math></inlineequation>
      centimetres, which <function>lmLength</function> reports.</para>
    <xi:include href="include/tension.xml"/>
    <programlisting language="c">if (lmWeave(loom, 4, LM_TWILL) == 0)
    printf("%f\n", lmLength(loom));</programlisting>
  </refsect1>
  <refsect1 xml:id="errors"><title>Errors</title>
    <itemizedlist>
      <listitem><para><errorname>LM_INVALID_LOOM</errorname> if <parameter>loom</parameter> has no thread.</para></listitem>
    </itemizedlist>
  </refsect1>
</refentry>
