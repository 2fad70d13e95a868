/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-N2SQNJRN.js";import"./chunk-2W4XCAHM.js";import"./chunk-75KIRYMU.js";
