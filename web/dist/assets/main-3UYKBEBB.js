/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-LOR53GEC.js";import"./chunk-GUKMOQCC.js";import"./chunk-75KIRYMU.js";
