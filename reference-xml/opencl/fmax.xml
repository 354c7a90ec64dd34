<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>fmax</refentrytitle>
    <refmiscinfo class="manual">Math functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>fmax</refname>
    <refname>fmin</refname>
    <refname>maxmag</refname>
    <refname>minmag</refname>
    <refpurpose>Larger or smaller of two floating-point numbers, ignoring NaN</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>fmax</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentypef</type> <function>fmax</function></funcdef>
        <paramdef><type>gentypef</type> <parameter>x</parameter></paramdef>
        <paramdef><type>float</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentyped</type> <function>fmax</function></funcdef>
        <paramdef><type>gentyped</type> <parameter>x</parameter></paramdef>
        <paramdef><type>double</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>fmin</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentypef</type> <function>fmin</function></funcdef>
        <paramdef><type>gentypef</type> <parameter>x</parameter></paramdef>
        <paramdef><type>float</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentyped</type> <function>fmin</function></funcdef>
        <paramdef><type>gentyped</type> <parameter>x</parameter></paramdef>
        <paramdef><type>double</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>maxmag</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>minmag</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>y</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <term><parameter>y</parameter></term>
        <listitem>
          <para>The candidates. If just one is NaN, the other wins. A scalar
            <parameter>y</parameter> competes with every component of
            <parameter>x</parameter>.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>fmax</function></term>
        <listitem>
          <para>Returns the larger of two floating-point numbers, $\max(x, y)$, passing over a
            NaN.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>fmin</function></term>
        <listitem>
          <para>Returns the smaller of two floating-point numbers, $\min(x, y)$, passing over a
            NaN.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>maxmag</function></term>
        <listitem>
          <para>Returns the argument that is farther from zero, sign included. Equal magnitudes are
            settled by <function>fmax</function>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>minmag</function></term>
        <listitem>
          <para>Returns the argument that is nearer to zero, sign included. Equal magnitudes are
            settled by <function>fmin</function>.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <xi:include href="include/gentype-float.xml"/>
    <xi:include href="include/gentypef.xml"/>
    <xi:include href="include/gentyped.xml"/>
    <warning>
      <para>Because a NaN always loses, a reduction built on these hides bad data. Test with
        <citerefentry><refentrytitle>isnan</refentrytitle></citerefentry> if you need to
        know.</para>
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
          <row><entry><code>fmax(1.0f, NAN)</code></entry><entry>1</entry></row>
          <row><entry><code>fmin(NAN, NAN)</code></entry><entry>NaN</entry></row>
          <row><entry><code>fmin((float2)(1.0f, 5.0f), 2.0f)</code></entry><entry>(1, 2)</entry></row>
          <row><entry><code>maxmag(-3.0f, 2.0f)</code></entry><entry>-3</entry></row>
          <row><entry><code>minmag(-2.0f, 2.0f)</code></entry><entry>-2</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">__kernel void rectify(__global float4 *activations)
{
    size_t i = get_global_id(0);
    activations[i] = fmax(activations[i], 0.0f);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>max</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>clamp</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fdim</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
