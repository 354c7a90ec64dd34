<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>cos</refentrytitle>
    <refmiscinfo class="manual">Math functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>cos</refname>
    <refname>cosh</refname>
    <refname>cospi</refname>
    <refname>half_cos</refname>
    <refname>native_cos</refname>
    <refpurpose>Cosine, in radians or half-turns, and hyperbolic cosine</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>cos</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>cosh</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>cospi</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentypef</type> <function>half_cos</function></funcdef>
        <paramdef><type>gentypef</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentypef</type> <function>native_cos</function></funcdef>
        <paramdef><type>gentypef</type> <parameter>x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>An angle: radians, except for <function>cospi</function>, where 1 is half a turn.
            Any real number for <function>cosh</function>.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>cos</function></term>
        <listitem>
          <para>Computes the cosine $\cos x$ of an angle in radians. The error is at most 4 ulp; an
            infinite argument gives NaN.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>cosh</function></term>
        <listitem>
          <para>Computes the hyperbolic cosine $\frac{e^x + e^{-x}}{2}$. The error is at most 4 ulp.
            A <type>float</type> result overflows once $|x|$ passes about 89.4.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>cospi</function></term>
        <listitem>
          <para>Computes $\cos(\pi x)$ without rounding the product first. The error is at most 4
            ulp. Halfway between two integers it is exactly +0, and infinity gives NaN.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>half_cos</function></term>
        <listitem>
          <para>Computes a low-precision cosine, for $|x| \le 2^{16}$.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>native_cos</function></term>
        <listitem>
          <para>Computes the cosine with the device's own fast approximation.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <xi:include href="include/gentype-float.xml"/>
    <xi:include href="include/gentypef.xml"/>
    <xi:include href="include/fast-variants.xml"/>
    <warning>
      <para><code>1 - cos(x)</code> cancels to nothing for small angles. The equal quantity
        $2 \sin^2(x/2)$ keeps its digits.</para>
    </warning>
    <note>
      <para>Do not depend on the sign of a zero from <function>cospi</function>: PoCL 3.1 gives -0
        at 0.5.</para>
    </note>
  </refsect1>
  <refsect1 xml:id="values">
    <title>Values</title>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Expression</entry><entry>Value</entry></row>
        </thead>
        <tbody>
          <row><entry><code>cos(0.0f)</code></entry><entry>1</entry></row>
          <row><entry><code>cos(INFINITY)</code></entry><entry>NaN</entry></row>
          <row><entry><code>cospi(0.5f)</code></entry><entry>+0.0</entry></row>
          <row><entry><code>cospi(1.0f)</code></entry><entry>≈ -1</entry></row>
          <row><entry><code>cosh(1.0f)</code></entry><entry>≈ 1.5431</entry></row>
          <row><entry><code>cosh(-INFINITY)</code></entry><entry>+∞</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">__kernel void hann_window(__global float *samples)
{
    size_t i = get_global_id(0);
    samples[i] *= 0.5f - 0.5f * cospi(2.0f * i / (get_global_size(0) - 1));
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>sin</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>tan</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sincos</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>acos</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
