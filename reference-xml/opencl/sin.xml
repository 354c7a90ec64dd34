<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>sin</refentrytitle>
    <refmiscinfo class="manual">Math functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>sin</refname>
    <refname>sinh</refname>
    <refname>sinpi</refname>
    <refname>half_sin</refname>
    <refname>native_sin</refname>
    <refpurpose>Sine, in radians or half-turns, and hyperbolic sine</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>sin</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>sinh</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>sinpi</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentypef</type> <function>half_sin</function></funcdef>
        <paramdef><type>gentypef</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentypef</type> <function>native_sin</function></funcdef>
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
          <para>An angle: radians, except for <function>sinpi</function>, where 1 is half a turn.
            Any real number for <function>sinh</function>.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>sin</function></term>
        <listitem>
          <para>Computes the sine $\sin x$ of an angle in radians. The error is at most 4 ulp for
            every finite argument; an infinite one gives NaN.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>sinh</function></term>
        <listitem>
          <para>Computes the hyperbolic sine $\frac{e^x - e^{-x}}{2}$. The error is at most 4 ulp. A
            <type>float</type> result overflows once $|x|$ passes about 89.4.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>sinpi</function></term>
        <listitem>
          <para>Computes $\sin(\pi x)$ without rounding the product first. The error is at most 4
            ulp. Every integer gives a zero with the sign of <parameter>x</parameter>, and infinity
            gives NaN.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>half_sin</function></term>
        <listitem>
          <para>Computes a low-precision sine, for $|x| \le 2^{16}$.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>native_sin</function></term>
        <listitem>
          <para>Computes the sine with the device's own fast approximation.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <xi:include href="include/gentype-float.xml"/>
    <xi:include href="include/gentypef.xml"/>
    <xi:include href="include/fast-variants.xml"/>
    <warning>
      <para><code>sin(M_PI_F * x)</code> is not zero at whole numbers, because
        <constant>M_PI_F</constant> is only close to $\pi$, and the error grows with
        <parameter>x</parameter>. Use <function>sinpi</function> for phases counted in turns.</para>
    </warning>
    <note>
      <para>Do not depend on the sign of a zero from <function>sinpi</function>: PoCL 3.1 gives the
        opposite one at odd integers.</para>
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
          <row><entry><code>sin(-0.0f)</code></entry><entry>-0.0</entry></row>
          <row><entry><code>sin(INFINITY)</code></entry><entry>NaN</entry></row>
          <row><entry><code>sin(M_PI_F)</code></entry><entry>≈ -8.742e-8</entry></row>
          <row><entry><code>sinpi(0.5f)</code></entry><entry>≈ 1</entry></row>
          <row><entry><code>sinpi(1.0f)</code></entry><entry>+0.0</entry></row>
          <row><entry><code>sinh(1.0f)</code></entry><entry>≈ 1.1752</entry></row>
          <row><entry><code>sinh(90.0f)</code></entry><entry>+∞</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">__kernel void tone(__global float *samples, float hertz, float sample_rate)
{
    size_t i = get_global_id(0);
    samples[i] = sinpi(2.0f * hertz * i / sample_rate);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>cos</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>tan</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sincos</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>asin</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
