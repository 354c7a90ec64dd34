<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0">
  <refmeta>
    <refentrytitle>get_global_id</refentrytitle>
    <refmiscinfo class="manual">Work-item functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>get_global_id</refname>
    <refname>get_global_size</refname>
    <refname>get_global_offset</refname>
    <refname>get_work_dim</refname>
    <refpurpose>Where a work-item lies in the whole index space</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>size_t</type> <function>get_global_id</function></funcdef>
        <paramdef><type>uint</type> <parameter>dimindx</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>size_t</type> <function>get_global_size</function></funcdef>
        <paramdef><type>uint</type> <parameter>dimindx</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>size_t</type> <function>get_global_offset</function></funcdef>
        <paramdef><type>uint</type> <parameter>dimindx</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>uint</type> <function>get_work_dim</function></funcdef>
        <void/>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>dimindx</parameter></term>
        <listitem>
          <para>A dimension: 0, 1 or 2. For one that the launch does not use, sizes are 1 and IDs
            and offsets are 0.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>get_global_id</function></term>
        <listitem>
          <para>Returns this work-item's index in the whole launch, along one dimension. It runs
            from the offset to the offset plus the size, exclusive.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>get_global_size</function></term>
        <listitem>
          <para>Returns how many work-items were launched along one dimension.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>get_global_offset</function></term>
        <listitem>
          <para>Returns the first global ID along one dimension. It is 0 unless the host passed a
            <code>global_work_offset</code>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>get_work_dim</function></term>
        <listitem>
          <para>Returns how many dimensions the launch has: 1, 2 or 3.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <para>Along each dimension, the global ID is
      <code>get_group_id(d) * get_local_size(d) + get_local_id(d) + get_global_offset(d)</code>.</para>
    <warning>
      <para>In OpenCL 1.2 the global size must be a multiple of the work-group size, so hosts round
        it up. Check the ID against the real length of the data.</para>
    </warning>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">__kernel void transpose(__global const float *in, __global float *out, uint width, uint height)
{
    size_t x = get_global_id(0), y = get_global_id(1);
    if (x &lt; width &amp;&amp; y &lt; height)
        out[x * height + y] = in[y * width + x];
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>get_local_id</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>get_group_id</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>kernel</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
