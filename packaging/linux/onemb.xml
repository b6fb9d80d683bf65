<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-onemb">
    <comment>onemb project or packet</comment>
    <icon name="onemb"/>
    <glob pattern="*.onemb"/>
  </mime-type>
  <mime-type type="application/x-onemb-return">
    <comment>onemb return file</comment>
    <icon name="onemb"/>
    <glob pattern="*.onemb-return"/>
  </mime-type>
</mime-info>
