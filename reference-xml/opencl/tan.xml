<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>tan</refentrytitle>
    <refmiscinfo class="manual">Math functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>tan</refname>
    <refname>tanh</refname>
    <refname>tanpi</refname>
    <refname>half_tan</refname>
    <refname>native_tan</refname>
    <refpurpose>Tangent, in radians or half-turns, and hyperbolic tangent</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>tan</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>tanh</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>tanpi</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentypef</type> <function>half_tan</function></funcdef>
        <paramdef><type>gentypef</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentypef</type> <function>native_tan</function></funcdef>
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
          <para>An angle: radians, except for <function>tanpi</function>, where 1 is half a turn.
            Any real number for <function>tanh</function>.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>tan</function></term>
        <listitem>
          <para>Computes the tangent $\frac{\sin x}{\cos x}$ of an angle in radians. The error is at
            most 5 ulp; an infinite argument gives NaN.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>tanh</function></term>
        <listitem>
          <para>Computes the hyperbolic tangent $\frac{e^x - e^{-x}}{e^x + e^{-x}}$. It runs from -1
            to 1 and never overflows, as the quotient written out would. The error is at most 5
            ulp.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>tanpi</function></term>
        <listitem>
          <para>Computes $\tan(\pi x)$ without rounding the product first. The error is at most 6
            ulp. At $k + 0.5$ it is $+\infty$ for an even integer $k$ and $-\infty$ for an odd
            one.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>half_tan</function></term>
        <listitem>
          <para>Computes a low-precision tangent, for $|x| \le 2^{16}$.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>native_tan</function></term>
        <listitem>
          <para>Computes the tangent with the device's own fast approximation.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <xi:include href="include/gentype-float.xml"/>
    <xi:include href="include/gentypef.xml"/>
    <xi:include href="include/fast-variants.xml"/>
    <warning>
      <para>No floating-point number equals $\pi/2$, so <function>tan</function> never meets its
        pole. <constant>M_PI_2_F</constant> lies just past it, where the tangent is large and
        negative.</para>
    </warning>
  </refsect1>
  <refsect1 xml:id="values">
    <title>Values</title>
    <informaltable>
      <tgroup cols="3">
        <thead>
          <row><entry>Expression</entry><entry>Value</entry><entry>Remark</entry></row>
        </thead>
        <tbody>
          <row><entry><code>tan(M_PI_2_F)</code></entry><entry>≈ -2.288e7</entry><entry></entry></row>
          <row><entry><code>tan(INFINITY)</code></entry><entry>NaN</entry><entry></entry></row>
          <row><entry><code>tanpi(0.5f)</code></entry><entry>+∞</entry><entry></entry></row>
          <row><entry><code>tanpi(1.5f)</code></entry><entry>-∞</entry><entry></entry></row>
          <row>
            <entry><code>tanh(-INFINITY)</code></entry>
            <entry>-1</entry>
            <entry>PoCL 3.1 stops one step short, at -0.99999994.</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">__kernel void soft_clip(__global float *samples, float drive)
{
    size_t i = get_global_id(0);
    samples[i] = tanh(drive * samples[i]);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>sin</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cos</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atan</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
