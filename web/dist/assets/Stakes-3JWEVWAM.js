/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-GERVQ6LB.js";import"./chunk-4N37SALO.js";import"./chunk-V256PUC2.js";import"./chunk-4TNUYXEH.js";import"./chunk-OLRVGNQX.js";import"./chunk-SPH3DMYM.js";import"./chunk-TTWTENI5.js";import"./chunk-UUO5VVOU.js";import"./chunk-QQ4VAHYT.js";import"./chunk-GUKMOQCC.js";import"./chunk-75KIRYMU.js";export{a as Stakes};
