<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>atan</refentrytitle>
    <refmiscinfo class="manual">Math functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>atan</refname>
    <refname>atanh</refname>
    <refname>atanpi</refname>
    <refpurpose>Inverse tangent and inverse hyperbolic tangent</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>atan</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>atanh</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>atanpi</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>A slope, which may be infinite. For <function>atanh</function>, a number from -1 to
            1.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>atan</function></term>
        <listitem>
          <para>Computes the arc tangent: the angle in $[-\pi/2, \pi/2]$ whose tangent is
            <parameter>x</parameter>. The error is at most 5 ulp.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>atanh</function></term>
        <listitem>
          <para>Computes the inverse hyperbolic tangent $\frac{1}{2} \ln \frac{1 + x}{1 - x}$. It is
            infinite at ±1 and NaN beyond. The error is at most 5 ulp.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>atanpi</function></term>
        <listitem>
          <para>Computes the arc tangent in half-turns, $\frac{\arctan x}{\pi}$, from -0.5 to 0.5.
            The error is at most 5 ulp.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <xi:include href="include/gentype-float.xml"/>
    <warning>
      <para><code>atan(y / x)</code> gives the same angle for a point and its opposite. For the
        direction of a point, use
        <citerefentry><refentrytitle>atan2</refentrytitle></citerefentry>.</para>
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
          <row><entry><code>atan(1.0f)</code></entry><entry>≈ 0.7854</entry></row>
          <row><entry><code>atan(INFINITY)</code></entry><entry>≈ 1.5708</entry></row>
          <row><entry><code>atanpi(-INFINITY)</code></entry><entry>-0.5</entry></row>
          <row><entry><code>atanh(1.0f)</code></entry><entry>+∞</entry></row>
          <row><entry><code>atanh(2.0f)</code></entry><entry>NaN</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">float field_of_view(float sensor_width, float focal_length)
{
    return 2.0f * atan(0.5f * sensor_width / focal_length);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>tan</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atan2</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
