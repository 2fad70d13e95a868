/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-DPOX3NMN.js";import"./chunk-G24QYWP5.js";import"./chunk-TAXY6CHJ.js";import"./chunk-XUKU742I.js";import"./chunk-NQBEXXLV.js";import"./chunk-HGFQWMHT.js";import"./chunk-4X3BXXK7.js";import"./chunk-GUKMOQCC.js";import"./chunk-75KIRYMU.js";export{a as Stakes};
