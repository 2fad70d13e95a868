/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-HQAHM7L4.js";import"./chunk-2W4XCAHM.js";import"./chunk-75KIRYMU.js";
