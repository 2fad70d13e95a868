/*! Bundled libraries and their licences: /notices.txt */
import{m as a}from"./chunk-ASAQR3TA.js";import"./chunk-BVDVRKT7.js";import"./chunk-QWVSEK4V.js";import"./chunk-SRAFTVDT.js";import"./chunk-IWUX42UM.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
