/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-7GBJ5VCA.js";import"./chunk-2264ZNCV.js";import"./chunk-V256PUC2.js";import"./chunk-4TNUYXEH.js";import"./chunk-XSRPUKLA.js";import"./chunk-ZOKK5SC2.js";import"./chunk-TTWTENI5.js";import"./chunk-UUO5VVOU.js";import"./chunk-EY5JOYIW.js";import"./chunk-GUKMOQCC.js";import"./chunk-75KIRYMU.js";export{a as Stakes};
