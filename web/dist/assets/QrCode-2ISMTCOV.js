/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-HMBR5CS7.js";import"./chunk-N2SQNJRN.js";import"./chunk-2W4XCAHM.js";import"./chunk-75KIRYMU.js";export{a as QrCode};
