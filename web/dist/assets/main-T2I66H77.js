/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-EY5JOYIW.js";import"./chunk-GUKMOQCC.js";import"./chunk-75KIRYMU.js";
