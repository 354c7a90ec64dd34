<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0">
  <refmeta>
    <refentrytitle>Type qualifiers and storage classes</refentrytitle>
    <refmiscinfo class="manual">Qualifiers and attributes</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname role="keyword">const</refname>
    <refname role="keyword">restrict</refname>
    <refname role="keyword">volatile</refname>
    <refname role="keyword">static</refname>
    <refname role="keyword">extern</refname>
    <refpurpose>Control the modification, aliasing and linkage of variables</refpurpose>
  </refnamediv>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><code>const</code></term>
        <listitem>
          <para>Forbids writing through this name. It does not move the data to
            <citerefentry><refentrytitle>constant</refentrytitle></citerefentry> memory.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><code>restrict</code></term>
        <listitem>
          <para>Promises that whatever is modified through this pointer is reached through no other,
            which lets the compiler keep values in registers and reorder loads.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><code>volatile</code></term>
        <listitem>
          <para>Makes every read and write really happen. It does not make them atomic, or order
            them between work-items.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><code>static</code></term>
        <listitem>
          <para>Keeps a helper function or a program-scope variable private to its source file. In
            OpenCL C 1.2 it is not allowed on kernels or on variables inside functions.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><code>extern</code></term>
        <listitem>
          <para>Declares a function or program-scope variable that is defined elsewhere, to be
            joined by <code>clLinkProgram</code>.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <para><code>static</code> and <code>extern</code> need OpenCL C 1.2. The first three cannot
      qualify an image.</para>
    <warning>
      <para>If the host passes one buffer for two <code>restrict</code> arguments and the kernel
        writes to either, the behaviour is undefined.</para>
    </warning>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">static float square(float x)
{
    return x * x;
}

__kernel void squares(__global const float *restrict in, __global float *restrict out)
{
    size_t i = get_global_id(0);
    out[i] = square(in[i]);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>restrictions</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>accessQualifiers</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
