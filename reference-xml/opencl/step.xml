<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>step</refentrytitle>
    <refmiscinfo class="manual">Common functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>step</refname>
    <refname>smoothstep</refname>
    <refpurpose>Hard and smooth thresholds</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>step</function></funcdef>
        <paramdef><type>gentype</type> <parameter>edge</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>step</function></funcdef>
        <paramdef><type>sgentype</type> <parameter>edge</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>smoothstep</function></funcdef>
        <paramdef><type>gentype</type> <parameter>edge0</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>edge1</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>smoothstep</function></funcdef>
        <paramdef><type>sgentype</type> <parameter>edge0</parameter></paramdef>
        <paramdef><type>sgentype</type> <parameter>edge1</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>edge</parameter></term>
        <listitem>
          <para>Where the result jumps to 1.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>edge0</parameter></term>
        <term><parameter>edge1</parameter></term>
        <listitem>
          <para>Where the smooth rise begins and ends.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>The value to test. It comes last.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>step</function></term>
        <listitem>
          <para>Returns 0 below a threshold and 1 from the threshold on. Only $x &lt; edge$ gives 0,
            so a NaN gives 1.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>smoothstep</function></term>
        <listitem>
          <para>Rises from 0 to 1 between two edges along the Hermite curve $3t^2 - 2t^3$. Here $t$
            is <code>(x - edge0) / (edge1 - edge0)</code>, limited to $[0, 1]$. The slope is zero at
            both ends.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <xi:include href="include/gentype-float.xml"/>
    <xi:include href="include/sgentype.xml"/>
    <warning>
      <para><function>smoothstep</function> is undefined for NaN, and unless
        <parameter>edge0</parameter> is below <parameter>edge1</parameter>. For a falling curve
        subtract the result from 1; do not swap the edges.</para>
    </warning>
  </refsect1>
  <refsect1 xml:id="values">
    <title>Values</title>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Expression</entry><entry>Value</entry></row>
        </thead>
        <tbody>
          <row><entry><code>step(1.0f, 0.5f)</code></entry><entry>0</entry></row>
          <row><entry><code>step(1.0f, 1.0f)</code></entry><entry>1</entry></row>
          <row><entry><code>step(1.0f, NAN)</code></entry><entry>1</entry></row>
          <row><entry><code>smoothstep(0.0f, 4.0f, 1.0f)</code></entry><entry>≈ 0.15625</entry></row>
          <row><entry><code>smoothstep(0.0f, 4.0f, 9.0f)</code></entry><entry>1</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">// Coverage of a disc whose rim fades over one pixel.
float disc(float2 pixel, float2 centre, float radius)
{
    return 1.0f - smoothstep(radius - 0.5f, radius + 0.5f, distance(pixel, centre));
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>mix</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>clamp</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
